likeness to a product is no photo:
  agent: lookalikes
  steps:
    - {click: [{type: wishes_set, like: border-spade}], finds: null}
