"""Reading what users hand us: files, JSON documents and typed values, and the errors that they cause."""
