from django.urls import path, register_converter

from shop.views import cart, chat, checkout, crawling, listing, looks, orders, pages, product, suggesting
from shop.views.refs import RefConverter

register_converter(RefConverter, "ref")

urlpatterns = [
    path("", listing.listing, name="listing"),
    path("results/", listing.results, name="results"),
    path("refine/", listing.refine, name="refine"),
    path("suggest/", suggesting.suggest, name="suggest"),
    path("products/<ref:ref>/", product.product, name="product"),
    path("products/<ref:ref>/add/", cart.add, name="add_to_cart"),
    path("cart/", cart.cart, name="cart"),
    path("cart/change/", cart.change, name="change_cart"),
    path("checkout/", checkout.address, name="checkout"),
    path("checkout/shipping/", checkout.shipping, name="checkout_shipping"),
    path("checkout/review/", checkout.review, name="checkout_review"),
    path("checkout/code/", checkout.code, name="checkout_code"),
    path("checkout/pay/", checkout.pay, name="checkout_pay"),
    path("orders/<int:number>/", orders.order, name="order"),
    path("orders/<int:number>/thanks/", orders.order, {"thanks": True}, name="order_thanks"),
    path("orders/<int:number>/link/<str:signature>/", orders.link, name="order_link"),
    path("orders/<int:number>/cancel/", orders.cancel, name="cancel_order"),
    path("orders/<int:number>/return/", orders.request_return, name="return_order"),
    path("chat/start/", chat.start, name="start_chat"),
    path("chat/say/", chat.say, name="say"),
    path("chat/photo/", chat.photo, name="send_photo"),
    path("chat/rate/<int:turn>/", chat.rate, name="rate"),
    path("chat/start-over/", chat.start_over, name="start_over"),
    path("chat/starters/", chat.page_starters, name="page_starters"),
    path("help/<slug:slug>/", pages.article, name="article"),
    path("accent.css", looks.accent, name="accent"),
    path("thumbnails/<int:size>/<path:name>", looks.thumbnail, name="thumbnail"),
    path("robots.txt", crawling.robots),
    path("sitemap.xml", crawling.sitemap, name="sitemap"),
    path("sitemap-<slug:section>.xml", crawling.sitemap, name="sitemap_section"),
]
