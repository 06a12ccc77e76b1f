a question of time follows up the article:
  - {say: "what does delivery cost?"}
  - {say: "how long will that take?", facts: [shipping], figures: [business days]}
sizing goes to the size guide:
  - {say: loafers}
  - {say: "do these come up big?", facts: [article], kept: true}
  - {say: "I'm a UK 9, which size should I order?", figures: [UK], has: [size == 10]}
the reach of a policy is asked of its article:
  - {say: "how do returns work?"}
  - {say: "does that apply to reduced things?", facts: [article]}
every department is named:
  - {say: "what can I buy here?", figures: [shoes, clothing, books, coffee, garden and grills, games and toys]}
