"""What a teacher downloads or prints.

- `report.py` makes the CSV of answers, whose columns it defines, and the printable summary.
- `worksheet.py` makes worksheets and rule cards. `html_page.py` has the HTML that all pages share.
- `rescue.py` saves the students' work elsewhere when the class's file cannot be written.
"""
