"""Values, made ready for a page to show. A presenter handles no request and writes nothing."""
