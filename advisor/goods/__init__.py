"""Knowing the goods: what a product's own words say that it is and has.

- reader     a listing's traits, for `catalog.reading` to store
- naming     which words of a title say what the product is
- measures   measures and pack sizes in any text, a listing's or a shopper's
- kinds      the kinds that were read, and which of them a shopper's word means
- needs      how well the goods meet a need
- quoting    the sentence of a description that answers a question or a need
"""
