"""Importing a file that was uploaded in admin: a dry run, the merchant's word, then the import."""
