"""What a message says and what its words can name, with no language model. `advisor.grounding` acts on it.

- tagger   the message as a Frame: what each clause does, and the role of each span
- phrase   what the words of one span name; words/ normalises them, in any of the five languages

The other modules hold general knowledge (knowledge, from data/), this catalog's words (lexicon, senses,
kinds, keys, audience, options), the visit (scene) and the form of the result (reading).
"""
