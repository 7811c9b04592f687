"""One visit to the page: it joins the table to the records, and to the link that led here."""
