"""Turns a Frame into this catalog's filters, products and cart lines: `reader.read` gives a Reading.

- reader                       the one place that decides what comes of each clause
- worded, terms                the same for a language model's Frame, which is in the catalog's own terms
- context, mending             where the visit, the catalog or a closed class knows better than the tagger
- searches, requests           a search: separating, heads, mentions, series, wishes, ordering, likeness
- measures                     an amount: bounds, extents, sizes
- pointing, names              which products are meant
- enquiries, fits              a question about products
- carts, cart_spans, doubts    a cart command, and whether it is asked back
- purchases                    one of the shopper's orders
"""
