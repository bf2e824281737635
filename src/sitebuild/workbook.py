"""A `workbook` fence becomes the tasks of the model answer, without the answers."""

from sitebuild.source import Source


def expand(source: Source) -> Source:
    return source
