# Made-up seeds are two of these and a number.
seed_words: [
  acorn, amber, anvil, apron, aspen, badger, barley, basket, birch, bonnet, bramble, bridle, brook, button, candle,
  cedar, cellar, cinder, clover, copper, cradle, cricket, ember, fennel, fiddle, flint, furrow, gable, ginger, harrow,
  hazel, heron, hollow, honey, kettle, ladder, lantern, linen, magpie, mallow, meadow, nettle, otter, pebble, pewter,
  plover, quill, raven, ribbon, russet, saddle, sickle, sorrel, sparrow, spindle, tallow, thimble, thistle, timber,
  walnut, willow, winter, wren, yarrow,
]
