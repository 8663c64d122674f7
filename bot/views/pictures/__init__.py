"""Pictures. Apart from `sheet`, these modules load heavy libraries: import them in workers."""
