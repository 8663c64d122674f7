// What the plain pages share.
