"""Finding a Chrome or Chromium, and starting it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error

from scorekeeper.hosting.addresses import local_name

HOW_TO_GET_ONE = (
    "Install Google Chrome or Chromium (on Debian: sudo apt install chromium), or run\n"
    f"  {sys.executable} -m playwright install --with-deps chromium"
)
_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_DOWNLOAD_SECONDS = 300
# By this machine's own name a loopback server is an insecure origin, as it is to a phone on the Wi-Fi.
_ARGS = ["--disable-background-networking", "--no-proxy-server", f"--host-resolver-rules=MAP {local_name()} 127.0.0.1"]
# Each phone's address bar would cost a second of processor time. This list replaces Playwright's own, so the last three
# lines repeat those of its features that would reach the network or change a page's behaviour.
_FEATURES_OFF = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup
    AimEnabled LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch
    AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
    HttpsFirstBalancedModeAutoEnable HttpsUpgrades PaintHolding
"""
_ARGS.append(f"--disable-features={','.join(_FEATURES_OFF.split())}")


class NoBrowser(Exception):
    """Says what was tried."""


def launch(chromium, *args, profile=None, **options):
    """The first installed browser that starts, or else Playwright's own, downloaded if need be.

    With a `profile` folder it gives a context, with these options, whose storage and cache outlast the browser.
    """
    failures = []
    for path in _candidates(chromium, failures):
        try:
            if profile:
                return chromium.launch_persistent_context(
                    profile, executable_path=path, args=[*_ARGS, *args], **options
                )
            return chromium.launch(executable_path=path, args=[*_ARGS, *args])
        except Error as error:
            failures.append(f"{path} did not start: {error.message.splitlines()[0]}")
    raise NoBrowser("\n".join(["No working Chrome or Chromium was found.", *failures, HOW_TO_GET_ONE]))


def _candidates(chromium, failures):
    yield from _installed()
    own = Path(chromium.executable_path)
    if own.is_file() or _download():
        yield own
    else:
        failures.append("Playwright could not download its own.")


def _installed():
    places = [Path(found) for command in _COMMANDS if (found := shutil.which(command))]
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if folder := os.environ.get(variable):
            places += [Path(folder, maker, "Application", "chrome.exe") for maker in ("Google/Chrome", "Chromium")]
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        places += [folder / f"{name}.app" / "Contents" / "MacOS" / name for name in ("Google Chrome", "Chromium")]
    return [place for place in places if place.is_file()]


def _download():
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    try:
        return subprocess.run(command, capture_output=True, timeout=_DOWNLOAD_SECONDS).returncode == 0
    except subprocess.TimeoutExpired:
        return False
