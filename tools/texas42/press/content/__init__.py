"""Read a content folder, however its files were saved."""
