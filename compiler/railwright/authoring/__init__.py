"""Help with writing a title: importing one, starting one, and explaining its sources."""
