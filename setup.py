"""Builds the C library and the command into the Python package. With BUNDLE_CODECS set, the
libraries that they need go in too."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

VERSION = re.findall(r'MAZEIMG_VERSION "(.*)"', Path("include/mazeimg.h").read_text())[0]
EVERY_SYSTEM_HAS = ("libc.", "libm.", "libpthread.", "libgcc_s.")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def bundle_codecs(library: Path, command: Path) -> None:
    """Each copy gets a name of its own, so that it never stands in for another package's."""
    found = re.findall(r"(\S+) => (\S+)", output_of("ldd", command))
    codecs = {name: Path(path) for name, path in found if not name.startswith(EVERY_SYSTEM_HAS)}
    for name, path in codecs.items():
        copy = shutil.copyfile(path, library.with_name(f"mazeimg-{name}"))
        output_of("patchelf", "--set-soname", copy.name, copy)
        package = output_of("dpkg", "--search", f"*/{path.resolve().name}").split(":")[0]
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", copy.with_name(f"{package}.txt"))
    for copy in (library, command, *library.parent.glob("mazeimg-*")):
        for name in codecs:
            output_of("patchelf", "--replace-needed", name, f"mazeimg-{name}", copy)
        output_of("patchelf", "--set-rpath", "$ORIGIN", copy)


class BuildWithLibrary(build_py):  # type: ignore[misc]
    def run(self) -> None:
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()
        folder = Path("src/python" if self.editable_mode else self.build_lib, "mazeimg", "lib")
        folder.mkdir(exist_ok=True)
        subprocess.run(["make", "copy-for-python", f"TO={folder}"], check=True)
        shutil.copy("packaging/FONT-LICENSE", folder)
        if os.environ.get("BUNDLE_CODECS"):
            bundle_codecs(folder / "libmazeimg.so", folder / "mazeimg")


# Setuptools has this command since 70.1, and the wheel package had it before.
bdist_wheel = Distribution().get_command_class("bdist_wheel")


class WheelForAnyPython(bdist_wheel):  # type: ignore[misc,valid-type]
    """The library is called through ctypes, so only the platform matters."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


class PlatformDistribution(Distribution):  # type: ignore[misc]
    def has_ext_modules(self) -> bool:
        return True


setup(
    version=VERSION,
    options={"build": {"build_base": "build/python"}},
    distclass=PlatformDistribution,
    cmdclass={"build_py": BuildWithLibrary, "bdist_wheel": WheelForAnyPython},
)
