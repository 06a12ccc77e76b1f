"""How well a product answers to some words. Nothing here touches the database."""
