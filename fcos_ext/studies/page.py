"""A self-contained HTML page. All text is escaped here."""

import base64
import html
import io
from collections.abc import Sequence
from typing import Literal

from matplotlib.figure import Figure
from PIL import Image

from fcos_ext.studies.text_formats import Rows, format_html

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #ccc }
table { border-collapse: collapse; margin: 1rem 0 }
th, td { padding: .2rem .8rem; border-bottom: 1px solid #ddd; text-align: left }
td { overflow-wrap: anywhere }
figure { margin: 0; min-width: 0 } img { max-width: 100% }
figcaption { font-size: .85rem; color: #555; overflow-wrap: anywhere; white-space: pre-line }
.grid { display: grid; gap: 1rem;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)) }
.thumbnails { display: grid; gap: 1rem;
  grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)) }
.thumbnails img { width: 100%; aspect-ratio: 1; object-fit: contain; background: #eee }
"""


class Page:
    """A page with the heading `title`, built by appending parts."""

    def __init__(self, title: str) -> None:
        self._title = html.escape(title)
        self._parts = [f"<h1>{self._title}</h1>"]

    def add_section(self, heading: str, text: str) -> None:
        self._parts.append(f"<h2>{html.escape(heading)}</h2>")
        self.add_paragraph(text)

    def add_paragraph(self, text: str) -> None:
        self._parts.append(f"<p>{html.escape(text)}</p>")

    def add_table(self, rows: Rows) -> None:
        self._parts.append(format_html(rows))

    def add_images(
        self,
        captioned: Sequence[tuple[Image.Image | Figure, str]],
        *,
        layout: Literal["column", "grid", "thumbnails"] = "column",
    ) -> None:
        figures = "".join(
            f'<figure><img alt="{html.escape(caption)}" src="{_encode_data_url(image)}">'
            f"<figcaption>{html.escape(caption)}</figcaption></figure>"
            for image, caption in captioned
        )
        self._parts.append(f'<div class="{layout}">{figures}</div>')

    def render_html(self) -> bytes:
        head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        head += f"<title>{self._title}</title><style>{_STYLE}</style>"
        body = "\n".join(self._parts)
        page = f'<!doctype html>\n<html lang="en"><head>{head}</head><body>\n{body}\n</body></html>'
        return page.encode(errors="replace")


def _encode_data_url(image: Image.Image | Figure) -> str:
    stream, image_format = io.BytesIO(), "png" if isinstance(image, Figure) else "jpeg"
    if isinstance(image, Figure):
        image.savefig(stream, format=image_format, dpi=100)
    else:
        image.save(stream, image_format, quality=85)
    return f"data:image/{image_format};base64,{base64.b64encode(stream.getvalue()).decode()}"
