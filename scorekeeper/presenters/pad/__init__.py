"""What a phone keeps, so that its pad works with no connection. Pads of earlier releases read the same keys."""
