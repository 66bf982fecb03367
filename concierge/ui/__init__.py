"""The Qt bridge and QML. The only importer of Qt."""
