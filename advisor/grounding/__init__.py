"""Turns a Frame into this catalog's filters, products and cart lines: `reader.read` gives a Reading.

- reader                       the one place that decides what comes of each clause
- context, mending             where the visit, the catalog or a closed class knows better than the tagger
- searches, requests           a search: separating, heads, mentions, series, wishes, ordering, likeness
- measures                     an amount: bounds, extents, sizes
- pointing, names              which products are meant
- enquiries, fits              a question about products
- carts, cart_spans, doubts    a cart command, and whether it is asked back
- purchases                    one of the shopper's orders
"""
