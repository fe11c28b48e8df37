<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fangkuai-replay">
    <comment>Fangkuai replay</comment>
    <comment xml:lang="zh_CN">方块回放</comment>
    <icon name="fangkuai"/>
    <glob pattern="*.fangkuai"/>
  </mime-type>
</mime-info>
