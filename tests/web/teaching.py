"""An instructor at the forms."""

import csv
import io
import zipfile

from bs4 import BeautifulSoup

PASSWORD = "four unrelated words here"
TERMS = {"counts": "highest", "show_marks": "after-attempt", "show_solutions": "after-attempt"}
TEMPLATE = """\
title: Our slope
skills: [slope]
prompt: |
  {{ study }}

  {{ data_table }}
parts: [{answer: b}]
"""


def words(reply):
    return " ".join(BeautifulSoup(reply.text, "html.parser").main.get_text().split())


def form_values(reply, action):
    """What a browser would send from the page's form, left as it is."""
    form = BeautifulSoup(reply.text, "html.parser").select_one(f'form[action*="{action}"]')
    values = {box["name"]: box.get("value", "") for box in form.select("input[name]:not([type=checkbox])")}
    values |= {box["name"]: box.text for box in form.select("textarea")}
    return values | {box["name"]: box.select_one("[selected]")["value"] for box in form.select("select")}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


class Teacher:
    def __init__(self, browser, course):
        self.browser, self.url = browser, f"/teach/{course.id}"

    def get(self, path):
        return self.browser.get(self._whole(path), follow_redirects=True)

    def post(self, path, status=200, /, **data):
        return self._sent(path, status, data=data)

    def upload(self, path, files, status=200):
        return self._sent(path, status, files=[("files", one) for one in files.items()])

    def resend(self, reply, action, status=200, /, **changes):
        return self.post(action, status, **form_values(reply, action) | changes)

    def draft(self, *templates, title="Week 3"):
        url = self.post("drafts", title=title).url.path.removesuffix("/add")
        self.post(f"{url}/add", template=list(templates))
        return url

    def edit(self, url, status=200, **changes):
        page = self.get(f"{url}/edit")
        ticked = {box["name"]: "on" for box in BeautifulSoup(page.text, "html.parser").select("[checked]")}
        return self.resend(page, f"{url}/edit", status, **ticked | changes)

    def assign(self, url, **terms):
        return self.post(f"{url}/assign", **TERMS | terms).url.path

    def on_paper(self, url):
        """The quiz's address, and the files of its zip."""
        url = self.post(f"{url}/papers").url.path.removesuffix("/papers")
        with zipfile.ZipFile(io.BytesIO(self.get(f"{url}/papers.zip").content)) as archive:
            return url, {name: archive.read(name) for name in archive.namelist()}

    def _sent(self, path, status, **how):
        reply = self.browser.post(self._whole(path), follow_redirects=True, **how)
        assert reply.status_code == status, words(reply)
        return reply

    def _whole(self, path):
        return path if path.startswith("/") else f"{self.url}/{path}".rstrip("/")
