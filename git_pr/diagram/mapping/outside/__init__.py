"""What changed code reaches beyond the code: tables, datastores, services and new libraries."""
