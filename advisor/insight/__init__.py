"""What the merchant learns from the advisor's records."""
