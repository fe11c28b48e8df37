<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.fangkuai.Fangkuai</id>
  <name>Fangkuai</name>
  <name xml:lang="zh-CN">方块</name>
  <summary>Falling-block game with a coach</summary>
  <summary xml:lang="zh-CN">带教练的方块消除游戏</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>The classic game and modern modes, offline. Every game is saved, and a coach shows what went wrong on your own board.</p>
    <p xml:lang="zh-CN">经典玩法和现代模式，无需联网。每一局都会保存，教练会在你的场地上指出问题所在。</p>
  </description>
  <launchable type="desktop-id">fangkuai.desktop</launchable>
  <provides>
    <binary>fangkuai</binary>
    <mediatype>application/x-fangkuai-replay</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
