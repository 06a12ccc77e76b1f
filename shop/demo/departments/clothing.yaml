- category: Clothing > Shirts
  products:
  - name: Poplin Dress Shirt
    brand: Tessel & Finch
    price: 65
    drawing: shirt
    Gender: Men
    Use: Formal
    Color: White
    Material: Cotton
    options:
      Size: [S, M, L, XL]
    text: Crisp poplin with a spread collar that takes a tie.
  - name: Coastal Linen Shirt
    brand: Larkmoor
    price: 48
    drawing: shirt
    was: 60
    Gender: Men
    Use: Casual
    Color: Blue
    Material: Linen
    options:
      Size: [S, M, L, XL]
    stock: [10, 12, 5, 0]
    text: Loose and cool in hot weather. Softens with every wash.
  - name: Cabin Flannel Shirt
    brand: Brindlewick
    price: 58
    drawing: shirt
    Gender: Men
    Use: Casual
    Color: Green
    Material: Cotton
    options:
      Size: [S, M, L, XL]
    text: Brushed on both sides for warmth. Roomy enough to wear over a T-shirt.
  - name: Studio Silk Shirt
    brand: Marrowind
    price: 95
    drawing: shirt
    Gender: Women
    Use: Formal
    Color: Pink
    Material: Silk
    options:
      Size: [S, M, L, XL]
    text: Washable silk with a relaxed drape, for work or an evening out.
  - name: Orchard Linen Shirt
    brand: Larkmoor
    price: 56
    drawing: shirt
    Gender: Women
    Use: Casual
    Color: Yellow
    Material: Linen
    options:
      Size: [S, M, L, XL]
    stock: [12, 8, 5, 0]
    text: An easy summer shirt with a curved hem.
- category: Clothing > Socks
  products:
  - name: Merino Hiking Socks
    brand: Brindlewick
    price: 18
    drawing: socks
    Gender: Unisex
    Use: Hiking
    Color: Grey
    Material: Wool
    options:
      Size: [S, M, L]
    text: Cushioned at heel and toe. Warm even when damp.
  - name: Pacer Running Socks
    brand: Veloquay
    price: 12
    drawing: socks
    Gender: Unisex
    Use: Sports
    Color: White
    Material: Polyester
    options:
      Size: [S, M, L]
    text: Seamless toes and a quick-drying knit help prevent blisters.
  - name: Ribbed Dress Socks
    brand: Tessel & Finch
    price: '9.50'
    drawing: socks
    was: 14
    Gender: Unisex
    Use: Formal
    Color: Navy
    Material: Cotton
    options:
      Size: [S, M, L]
    stock: [3, 10, 0]
    text: Fine ribbed cotton that stays up all day.
