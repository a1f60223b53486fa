"""One plain function for each command. It takes typed options, returns typed results and prints none of them."""
