"""django-unfold's settings."""

# Shades of the storefront's green.
_GREENS = {
    "50": "#f0f8f4",
    "100": "#dcefe5",
    "200": "#badecd",
    "300": "#93cdb4",
    "400": "#66b394",
    "500": "#429877",
    "600": "#276c54",
    "700": "#1f5a47",
    "800": "#1f4d3f",
    "900": "#183c31",
    "950": "#0c221b",
}

UNFOLD = {
    "SITE_TITLE": "Floorwalker",
    "SITE_HEADER": "Floorwalker",
    "SITE_SYMBOL": "storefront",
    "SITE_FAVICONS": [{"rel": "icon", "type": "image/svg+xml", "href": "/static/shop/icon.svg"}],
    "COLORS": {"primary": _GREENS},
    "STYLES": ["/static/shop/css/admin.css"],
    "SCRIPTS": ["/static/shop/js/expressions.js", "/static/shop/js/admin.js"],
    "SIDEBAR": {"navigation": "shop.site.admin_menu.navigation"},
    "DASHBOARD_CALLBACK": "advisor.dashboard.callback",
}
