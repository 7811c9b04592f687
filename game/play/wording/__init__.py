"""Every sentence that Python shows or speaks. The rest are in the HTML and in deals/wording."""
