# Kinds of product: baby. Model-written general retail knowledge, tied to no catalog.
# also: synonyms. under: broader kinds. near: kinds to show instead, best first. All are optional.
# A word whose meaning depends on the shop may stand in several entries, in any file of this folder.
baby products: {also: [baby gear, baby essentials, baby stuff]}
strollers: {also: [prams, pushchairs, buggies], under: [baby products]}
car seats: {also: [child seats, carseats], under: [baby products]}
booster seats: {under: [car seats]}
baby carriers: {under: [baby products]}
baby slings: {under: [baby carriers]}
baby wraps: {under: [baby carriers]}
cribs: {also: [cots], under: [baby products], near: [bassinets]}
bassinets: {also: [moses baskets], under: [baby products], near: [cribs]}
playpens: {also: [play yards], under: [baby products]}
travel cots: {under: [baby products], near: [playpens]}
high chairs: {also: [highchairs], under: [baby products]}
baby bouncers: {also: [bouncers], under: [baby products]}
baby swings: {under: [baby products], near: [baby bouncers]}
baby monitors: {under: [baby products]}
baby gates: {also: [stair gates, safety gates], under: [baby products]}
diapers: {also: [nappies], under: [baby products]}
baby wipes: {also: [wipes], under: [baby products]}
diaper bags: {also: [changing bags, nappy bags], under: [baby products]}
changing mats: {also: [changing pads], under: [baby products]}
changing tables: {under: [baby products], near: [changing mats]}
baby bottles: {also: [feeding bottles], under: [baby products]}
sippy cups: {also: [trainer cups], under: [baby products]}
pacifiers: {also: [dummies, soothers, binkies], under: [baby products]}
bibs: {also: [baby bibs], under: [baby products]}
breast pumps: {under: [baby products]}
baby food: {under: [baby products]}
baby formula: {also: [formula], under: [baby products], near: [baby food]}
swaddles: {under: [baby products]}
muslins: {under: [baby products], near: [swaddles]}
baby blankets: {under: [baby products], near: [swaddles]}
sleep sacks: {also: [baby sleeping bags], under: [baby products]}
potties: {also: [potty chairs], under: [baby products]}
baby toys: {also: [infant toys], under: [baby products, toys]}
rattles: {under: [baby toys], near: [teethers]}
teethers: {also: [teething toys], under: [baby toys]}
play mats: {also: [playmats], under: [baby toys]}
baby gyms: {under: [baby toys], near: [play mats]}
baby clothes: {also: [babywear, baby clothing, infant clothing], under: [baby products, clothing]}
onesies: {also: [baby bodysuits], under: [baby clothes], near: [rompers]}
sleepsuits: {also: [babygrows, baby grows], under: [baby clothes], near: [onesies]}
baby booties: {also: [booties], under: [baby clothes]}
crib shoes: {under: [baby clothes], near: [baby booties]}
