"""Where a branch starts, where it is pushed, and where its pull request goes."""
