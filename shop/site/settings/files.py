"""Where static files and uploads are."""

import warnings

from shop.launcher.places import DataFolder

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # Straight from the apps, so there is no collectstatic step to go stale.
MEDIA_URL = "/media/"
MEDIA_ROOT = DataFolder.from_environment().path / "media"
# Django says this of every file that it serves under ASGI; the files are small enough to read whole.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")
