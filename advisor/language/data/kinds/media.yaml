# Kinds of product: media. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
books: {also: [reads, paperbacks, hardbacks, hardcovers]}
movies: {also: [films, dvds, blu-rays]}
recorded music: {also: [albums]}
video games: {also: [videogames, computer games, games]}
magazines: {also: [mags, periodicals]}
gift cards: {also: [giftcards, gift vouchers, vouchers, gift certificates]}
vinyl records: {also: [vinyls, records, lps], under: [recorded music]}
cds: {also: [compact discs], under: [recorded music]}
fiction: {also: [novels], under: [books], near: [books]}
nonfiction: {also: [non-fiction, non fiction], under: [books], near: [books]}
childrens books: {also: [kids books, picture books, storybooks, bedtime stories, bedtime books], under: [books]}
comics: {also: [comic books, graphic novels], under: [books], near: [manga]}
manga: {under: [books], near: [comics]}
ebooks: {also: [e-books], under: [books]}
audiobooks: {also: [audio books], under: [books]}
poetry: {also: [poems], under: [books]}
coloring books: {also: [colouring books], under: [books]}
mysteries: {also: [crime novels, detective novels, whodunits], under: [fiction], near: [thrillers]}
thrillers: {under: [fiction], near: [mysteries]}
science fiction: {also: [sci-fi, scifi, sci fi], under: [fiction], near: [fantasy novels]}
fantasy novels: {also: [fantasy], under: [fiction], near: [science fiction]}
romance novels: {also: [romance, love stories], under: [fiction]}
horror novels: {also: [horror], under: [fiction], near: [thrillers]}
young adult books: {also: [ya books, teen fiction], under: [fiction]}
cookbooks: {also: [cook books, recipe books, cookery books], under: [nonfiction]}
biographies: {also: [memoirs, autobiographies], under: [nonfiction]}
history books: {under: [nonfiction]}
self help books: {also: [self-help], under: [nonfiction]}
travel guides: {also: [guidebooks], under: [nonfiction]}
textbooks: {also: [text books], under: [nonfiction]}
dictionaries: {under: [nonfiction]}
