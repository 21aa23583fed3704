"""The files of each Xcode target, as lintel reads them and as the pbxproj library does.

XCODE_CHECKOUTS may name further repositories to compare, separated by colons. Each must have a modules.yaml.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAMS, ROOT
from pbxproj import XcodeProject

SOURCES = {".swift", ".h", ".m", ".mm"}
OPAQUE = {".framework", ".xcframework", ".bundle", ".playground", ".docc", ".xcassets", ".xcodeproj"}


def value(item, key, default=()):
    return getattr(item, key, default)


def locate(project, item, parent, top, paths):
    """Records the path of a file or group, and of all that it holds."""
    base = {"<group>": parent, "SOURCE_ROOT": top}.get(value(item, "sourceTree", "<group>"))
    if base is None:
        return
    paths[item.get_id()] = Path(os.path.normpath(base / value(item, "path", "")))
    for child in value(item, "children"):
        if project.objects[child] is not None:
            locate(project, project.objects[child], paths[item.get_id()], top, paths)


def synchronized_files(project, target, paths):
    files = set()
    for group in project.objects.get_objects_in_section("PBXFileSystemSynchronizedRootGroup"):
        folder = paths[group.get_id()]
        sets = [project.objects[key] for key in value(group, "exceptions")]
        own = [item for item in sets if value(item, "target", None) == target.get_id()]
        exceptions = {folder / name for item in own for name in value(item, "membershipExceptions")}
        if group.get_id() not in value(target, "fileSystemSynchronizedGroups"):
            files |= exceptions
            continue
        left_out = exceptions | {folder / name for name in value(group, "explicitFolders")}
        for path in folder.rglob("*"):
            if not left_out & {path, *path.parents} and not OPAQUE & {parent.suffix for parent in path.parents}:
                files.add(path)
    return files


def files_by_pbxproj(root):
    """A sorted list of files for each native target that has any."""
    targets = []
    for file in root.rglob("project.pbxproj"):
        if "Pods" in file.parts:
            continue
        project = XcodeProject.load(str(file))
        top = file.parents[1]
        paths = {}
        locate(project, project.objects[project.objects[project.rootObject].mainGroup], top, top, paths)
        for target in project.objects.get_objects_in_section("PBXNativeTarget"):
            phases = [project.objects[key] for key in target.buildPhases]
            compiled = [phase for phase in phases if phase.isa in ("PBXSourcesBuildPhase", "PBXHeadersBuildPhase")]
            members = [project.objects[key] for phase in compiled for key in phase.files]
            files = {paths.get(value(member, "fileRef", None)) for member in members if member is not None}
            files = (files - {None}) | synchronized_files(project, target, paths)
            targets.append(sorted(str(p.relative_to(root)) for p in files if p.suffix in SOURCES and p.is_file()))
    return sorted(files for files in targets if files)


def files_by_lintel(root):
    listing = subprocess.run([PROGRAMS / "lintel", "files"], cwd=root, check=True, capture_output=True, text=True)
    modules = {}
    for line in listing.stdout.splitlines():
        module, file = line.split("\t")
        modules.setdefault(module, []).append(file)
    return sorted(sorted(files) for files in modules.values())


def test_each_target_has_the_files_that_pbxproj_finds(tmp_path):
    root = tmp_path / "bank"
    shutil.copytree(ROOT / "Tests/Fixtures/builds/xcode", root)
    for name in (root / "sources.list").read_text().splitlines():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    subprocess.run([PROGRAMS / "lintel", "init"], cwd=root, check=True, capture_output=True)
    expected = files_by_pbxproj(root)
    assert len(expected) == 6
    assert files_by_lintel(root) == expected


@pytest.mark.parametrize("folder", [path for path in os.environ.get("XCODE_CHECKOUTS", "").split(":") if path])
def test_so_has_each_target_of_another_repository(folder):
    expected = files_by_pbxproj(Path(folder))
    assert expected
    assert files_by_lintel(Path(folder)) == expected


def linked_products(project, target):
    """The products that a target lists, and those in its Frameworks phase."""
    listed = [project.objects[key].productName for key in value(target, "packageProductDependencies")]
    phases = [project.objects[key] for key in target.buildPhases]
    files = [project.objects[key] for phase in phases if phase.isa == "PBXFrameworksBuildPhase" for key in phase.files]
    return listed, [project.objects[file.productRef].productName for file in files]


def test_pbxproj_reads_a_project_that_a_folder_was_extracted_from(tmp_path):
    root = tmp_path / "shop"
    shutil.copytree(ROOT / "Tests/Fixtures/editing", root)
    subprocess.run([PROGRAMS / "lintel", "extract", "App/Money"], cwd=root, check=True, capture_output=True)

    file = root / "Shop.xcodeproj/project.pbxproj"
    project = XcodeProject.load(str(file))
    packages = [project.objects[key] for key in project.objects[project.rootObject].packageReferences]
    assert [value(package, "relativePath", None) for package in packages] == [None, "Packages/Money"]
    assert linked_products(project, project.get_target_by_name("App")) == (["Logging", "Money"], ["Logging", "Money"])
    assert files_by_pbxproj(root)[0] == ["App/Root.swift", "Widget/Rate.swift"]
    assert (root / "Packages/Money/Sources/Money/Amount.swift").is_file()
    assert (root / "App/Root.swift").read_text().startswith("import Money\n")
    assert all(project.objects[key] is not None for key in re.findall(r"\b[0-9A-F]{24}\b", file.read_text()))


def test_pbxproj_reads_a_project_that_lintel_has_edited(tmp_path):
    texts = []
    for root in (tmp_path / "one", tmp_path / "other"):
        shutil.copytree(ROOT / "Tests/Fixtures/editing", root)
        for move in ("Amount --to Kit", "Tile --to Money --kind core", "Tool --to Money"):
            subprocess.run([PROGRAMS / "lintel", "move", *move.split()], cwd=root, check=True, capture_output=True)
        file = root / "Shop.xcodeproj/project.pbxproj"
        texts.append(file.read_text())
    assert texts[0] == texts[1]

    project = XcodeProject.load(str(file))
    packages = [project.objects[key] for key in project.objects[project.rootObject].packageReferences]
    assert [value(package, "relativePath", None) for package in packages] == [None, "Packages/Money"]
    assert linked_products(project, project.get_target_by_name("App")) == (["Logging"], ["Logging"])
    assert linked_products(project, project.get_target_by_name("Widget")) == (["Money"], ["Money"])
    app, kit, widget = files_by_pbxproj(root)
    assert app == ["App/Root.swift", "Widget/Rate.swift"]
    assert kit == ["Kit/Amount.swift"]
    assert widget == ["Widget/Face.swift", "Widget/Rate.swift"]
    assert "Kit.swift" not in texts[1]
    assert all(project.objects[key] is not None for key in re.findall(r"\b[0-9A-F]{24}\b", texts[1]))
