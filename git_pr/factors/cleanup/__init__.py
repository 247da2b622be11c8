"""The factors of Cleanup Burden. They concern only what the branch adds."""
