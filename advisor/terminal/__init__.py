"""`./run chat`: the advisor in a terminal."""
