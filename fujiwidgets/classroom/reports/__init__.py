"""What a teacher downloads or prints: the report and worksheets."""
