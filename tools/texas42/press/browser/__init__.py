"""What a browser loads beside the pages: styles, scripts, their tables, and the settings of each tool's link."""
