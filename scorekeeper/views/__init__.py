"""Request handlers, in a folder for each area and a module for each screen."""
