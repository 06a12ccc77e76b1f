# Attribute values by which the header's menus part a department into columns.
# Each column's heading, with the values that mean it, in lower case.
columns:
  Women: [female, ladies, women, womens]
  Men: [male, men, mens]
# Values that belong in every column.
everyone: [unisex]
