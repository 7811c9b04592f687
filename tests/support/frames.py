"""A page on 127.0.0.1 that frames the game from localhost, which to a browser is another site."""

from tools.harness.player import Player

HOST_PAGE = """<input autofocus>{}<div style="height: 3000px"></div><script>
  messages = [];
  onmessage = event => messages.push(event.data);
  send = (data, index = 0) => frames[index].postMessage(data, "*");
</script>"""


def embed(player, host, *addresses, attributes="", wait_until="load"):
    frames = "".join(
        f'<iframe src="{host.other_site}{address}" width=420 height=600 {attributes}></iframe>'
        for address in addresses
    )
    host.faults["host.html"] = lambda request: request.answer_with(HOST_PAGE.format(frames))
    player.page.goto(f"{host.address}host.html", wait_until=wait_until)
    return framed_players(player.page)


def framed_players(page):
    return [Player(page, each.content_frame()) for each in page.query_selector_all("iframe")]
