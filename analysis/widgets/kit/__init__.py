"""What every widget is made of: its frame, panes, jobs, saving, markup and uploads."""
