<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-segscope-project">
    <comment>segscope project</comment>
    <comment xml:lang="de">segscope-Projekt</comment>
    <comment xml:lang="zh_CN">segscope 项目</comment>
    <sub-class-of type="application/zip"/>
    <icon name="segscope"/>
    <glob pattern="*.segscope"/>
  </mime-type>
</mime-info>
