# Kinds of product: office. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
office supplies: {also: [stationery, office products]}
school supplies: {under: [office supplies]}
pens: {under: [office supplies]}
ballpoint pens: {also: [ballpoints, biros], under: [pens]}
pencils: {under: [office supplies]}
mechanical pencils: {under: [pencils]}
markers: {also: [marker pens], under: [office supplies]}
felt tips: {also: [textas], under: [markers]}
highlighter pens: {also: [highlighters], under: [office supplies]}
erasers: {also: [rubbers], under: [office supplies]}
pencil sharpeners: {also: [sharpeners], under: [office supplies]}
pencil cases: {also: [pencil pouches], under: [office supplies]}
rulers: {under: [office supplies]}
notebooks: {also: [note books], under: [office supplies], near: [journals]}
notepads: {under: [office supplies], near: [notebooks]}
exercise books: {under: [notebooks]}
journals: {also: [diaries], under: [office supplies], near: [notebooks]}
planners: {also: [diaries, agendas], under: [office supplies], near: [calendars]}
calendars: {under: [office supplies], near: [planners]}
sticky notes: {also: [post its, post-it notes], under: [office supplies]}
printer paper: {also: [copy paper], under: [office supplies]}
envelopes: {under: [office supplies]}
mailers: {under: [office supplies], near: [envelopes]}
folders: {under: [office supplies]}
binders: {also: [ring binders], under: [office supplies], near: [folders]}
staplers: {under: [office supplies]}
staples: {under: [office supplies], near: [staplers]}
paper clips: {also: [paperclips], under: [office supplies]}
binder clips: {under: [office supplies], near: [paper clips]}
scissors: {under: [office supplies]}
sticky tape: {also: [sellotape, scotch tape, tape], under: [office supplies]}
calculators: {under: [office supplies]}
whiteboards: {also: [dry erase boards], under: [office supplies]}
bulletin boards: {also: [cork boards, notice boards, pinboards], under: [office supplies]}
desk organizers: {also: [desk organisers, desk tidies], under: [office supplies]}
pen holders: {under: [desk organizers]}
shredders: {also: [paper shredders], under: [office supplies]}
label makers: {also: [label printers], under: [office supplies]}
laminators: {under: [office supplies]}
fountain pens: {under: [pens]}
gel pens: {under: [pens]}
rollerballs: {under: [pens], near: [gel pens]}
filing cabinets: {also: [file cabinets], under: [office supplies, furniture]}
