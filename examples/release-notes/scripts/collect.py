"""Prints the tickets that were closed since a tag."""

import argparse
import json
import os
from pathlib import Path
from urllib.request import Request, urlopen

API = "https://api.tracker.example/v2"
CACHE = Path.home() / ".cache" / "release-notes"


def get(url, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(Request(url, headers=headers)) as response:
        return json.load(response)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--since", required=True)
    since = parser.parse_args().since

    tickets = get(f"{API}/tickets?closed_after={since}", os.environ["TRACKER_TOKEN"])
    icons = get("https://cdn.glyphs.example/labels.json")
    CACHE.mkdir(parents=True, exist_ok=True)
    (CACHE / "tickets.json").write_text(json.dumps(tickets))
    for ticket in tickets:
        print(icons.get(ticket["label"], "-"), ticket["title"])


if __name__ == "__main__":
    main()
