"""Other ecosystems' containers and files, in and out."""
