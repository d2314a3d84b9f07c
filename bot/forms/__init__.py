"""Every command as a form, built from the options that the command itself declares."""
