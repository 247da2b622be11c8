"""The numbers behind the scores of git pr and the grades of git grade."""
