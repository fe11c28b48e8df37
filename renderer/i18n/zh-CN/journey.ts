import type { journeyEn } from '../en/journey';

export const journeyZh: typeof journeyEn = {
  title: '一江之旅',
  places: {
    source: '雪山源头',
    lake: '镜湖',
    falls: '飞瀑',
    bamboo: '竹海',
    terraces: '梯田',
    blossoms: '桃花源',
    karst: '青峰渔火',
    gorge: '赤峡',
    rain: '烟雨古塔',
    wall: '长城秋色',
    marsh: '落霞鹤影',
    lanterns: '水乡灯会',
    city: '不夜港',
    lighthouse: '海角灯塔',
    sea: '星海',
  },
  reached: (place, places) => `一江之旅 ${place} / ${places}`,
  whole: '已从源头到大海',
  ending: '你到大海了',
  farewell: '清晨还是山上雪，入夜已成海上潮。这一路，你都陪它走完了。',
};
