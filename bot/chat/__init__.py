"""What every front end shares: requests in, screens out, and the routing between them."""
