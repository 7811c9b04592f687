from tools.build import one_file
from tools.build.site import SITE, build

build()
print(f"Built {SITE.name}/ and {SITE.name}/{one_file.NAME}")
